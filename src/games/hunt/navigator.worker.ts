import { expose } from 'comlink';
import { navigatorService } from './navigator/service';

expose(navigatorService);
