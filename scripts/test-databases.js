import './build.js';
import { join } from 'node:path';
import { program } from './programs.js';
import { ROOT } from './shell.js';
import { runSuites } from './suites.js';
import { fromCondaForge, fromPyPI, setUpPackages } from './toolchain.js';

const CHDB = '4.5.1';
const SPARK = '4.3.0';

program('MARIADB');
setUpPackages(join(ROOT, 'tests/databases/drivers'));
Object.assign(process.env, {
  INITDB: program('INITDB'),
  SQLITE: program('SQLITE'),
  // Prisma would look for a newer version of itself.
  CHECKPOINT_DISABLE: '1',
  MYSQL_FOLDER: fromCondaForge('mysql-8.0', 'MySQL', ['mysql-server=8.0', 'mysql-client=8.0']),
  MONGODB_FOLDER: fromCondaForge('mongodb-8.0', 'MongoDB', ['mongodb=8.0']),
  JAVA_HOME: join(fromCondaForge('openjdk-21', 'Java', ['openjdk=21']), 'lib/jvm'),
  PYTHON_FOLDER: fromPyPI(`warehouses-${CHDB}-${SPARK}`, 'ClickHouse and Spark', [
    `chdb==${CHDB}`,
    `pyspark==${SPARK}`,
  ]),
});
runSuites(['databases']);
