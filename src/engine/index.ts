// Everything exported here can be asked for from the page, so export only functions of plain data.
export { generate } from '../generate/generate';
export * from './files';
export * from './learning';
export * from './playing';
export { certainAnswer, walkthrough } from './publishing';
export * from './setting';
export * from './solving-path';
export * from './why-unsolvable';
