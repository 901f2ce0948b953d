import { expose } from 'comlink';
import { readQuestions } from './reading/read';

expose({ readQuestions });
