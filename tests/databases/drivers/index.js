export { DuckDBInstance } from '@duckdb/node-api';
export { MongoClient, ObjectId } from 'mongodb';
