export interface Setup {
  /** The folder that the teacher chose. */
  classFolder: string;
  dataFolder: string;
  storeNames: boolean;
  /** This computer's name on the network. */
  computer: string;
  /** The same for computers that were set up from one settings file with a PIN. */
  room?: string;
}
