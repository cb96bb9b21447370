/** The package's own, which a test holds it to. */
export const VERSION: string = '0.2.0';
