import './build.js';
import { program } from './programs.js';
import { runSuites } from './suites.js';

program('MARIADB');
runSuites(['databases']);
