import { expose } from 'comlink';
import * as engine from '../engine';
import { serve } from './serve';

expose(serve(engine));
