import FILES from '../../../house-rules?texts';

/** The text of each house rule that comes with Perilous, by its name. */
export const SHIPPED_RULES: ReadonlyMap<string, string> = new Map(Object.entries(FILES));
