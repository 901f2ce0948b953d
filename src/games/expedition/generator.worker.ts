import { expose } from 'comlink';
import { islandGeneratorService } from './generator/service';

expose(islandGeneratorService);
