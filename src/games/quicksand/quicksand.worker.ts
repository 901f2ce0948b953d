import { expose } from 'comlink';
import { quicksandService } from './generator/service';

expose(quicksandService);
