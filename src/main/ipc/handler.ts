import type { Channel, Request, Response } from '../../shared/contract';
import type { Paper } from '../../shared/settings';
import type { App } from '../app/controller';
import type { Jobs, YieldPoint } from '../platform/job';

export type FileType = 'csv' | 'json' | 'pdf' | 'py' | 'java' | 'roshambo';

/** The window's part in a call. Each choice throws if nothing is chosen, or the teacher has gone. */
export interface WindowServices {
  chooseWhereToSave(name: string, type: FileType): Promise<string>;
  /** With no type, any file. */
  chooseFile(type?: FileType): Promise<string>;
  chooseFolder(): Promise<string>;
  savePdf(path: string, paper: Paper): Promise<void>;
  /** For the slides. Only what this has filled is given back, and a kiosk stays full screen. */
  fillScreen(on: boolean): void;
  quit(): void;
}

export interface HandlerContext extends App {
  windowServices: WindowServices;
  jobs: Jobs;
}

/** What each call does, once the gate has checked its request. */
export type Handlers<Some extends Channel = Channel> = {
  [C in Some]: (request: Request<C>, yieldPoint: YieldPoint) => Response<C> | Promise<Response<C>>;
};
