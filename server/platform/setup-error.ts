/** Something that the operator must mend. Commands print its message alone, with no stack. */
export class SetupError extends Error {}
