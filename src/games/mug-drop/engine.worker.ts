import { expose } from 'comlink';
import { TABLE_BITS } from './engine/budget';
import { createEngine } from './engine/service';
import { Table } from './engine/table';

expose(createEngine(new Table(TABLE_BITS)));
