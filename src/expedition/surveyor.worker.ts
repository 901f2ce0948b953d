import { expose } from 'comlink';
import { surveyorService } from './navigator/service';

expose(surveyorService);
