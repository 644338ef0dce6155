/** A place in the manual: the name of a file in docs/, then one of its headings or nothing. */
export type Address = `#/${string}/${string}`;

export const CONTENTS: Address = '#/manual/';
export const FORGOTTEN_PIN: Address = '#/lock-down/if-the-pin-is-forgotten';
