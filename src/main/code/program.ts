/** A file that runs as it is. */
export interface Program {
  name: string;
  type: 'py' | 'java';
  source: string;
}
