export { DuckDBInstance } from '@duckdb/node-api';
export { Miniflare } from 'miniflare';
export { MongoClient, ObjectId } from 'mongodb';
