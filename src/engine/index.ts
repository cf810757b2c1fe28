// Everything exported here can be asked for from the page, so export only functions of plain data.
export { conflicts } from '../rules/conflicts';
export * from './files';
