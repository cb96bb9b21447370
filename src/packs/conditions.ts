/** The conditions that effects need in every base. */
export const COMMON_CONDITIONS = {
  concealed: { limits: ['concealed'] },
  invisible: { limits: ['invisible'] },
  swallowed: { limits: ['immobile', 'unmovable', 'no_reactions', 'no_flanking', 'no_charge'] },
};
