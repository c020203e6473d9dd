"""Runs ClickHouse or Spark: a line of JSON with SQL comes in, and a line with rows or an error goes out."""

import json
import os
import sys

ZONE = "Pacific/Kiritimati"


def clickhouse():
    from chdb.session import Session

    session = Session("clickhouse")
    session.query(f"SET session_timezone = '{ZONE}'")

    def query(sql):
        lines = session.query(sql, "JSONCompactEachRow").bytes().splitlines()
        return [json.loads(line) for line in lines]

    return query


def spark():
    from pyspark.sql import SparkSession

    settings = {
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.ui.enabled": "false",
        "spark.sql.session.timeZone": ZONE,
        "spark.sql.shuffle.partitions": "2",
    }
    session = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    return lambda sql: [list(row) for row in session.sql(sql).collect()]


# The engines print to standard output too.
responses = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
run = {"clickhouse": clickhouse, "spark": spark}[sys.argv[1]]()
for request in sys.stdin:
    try:
        statements = [sql for sql in json.loads(request) if sql.strip()]
        response = {"rows": [run(sql) for sql in statements][-1]}
    except Exception as error:
        response = {"error": str(error)[:2000]}
    print(json.dumps(response, default=str), file=responses, flush=True)
