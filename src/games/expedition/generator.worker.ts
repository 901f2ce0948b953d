import { expose } from 'comlink';
import { surveyorService } from './generator/service';

expose(surveyorService);
