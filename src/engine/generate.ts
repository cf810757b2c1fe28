export { generate } from '../generate/generate';
