import './build.js';
import { runSuites } from './suites.js';

process.env.SOAK = '1';
runSuites(['reliability']);
