import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/shell.js';
import { scratch } from '../support/index.js';
import { project, TARBALL } from '../support/project.js';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
const { folder, run } = project(scratch(), {});

function assertCompiles(program) {
  writeFileSync(join(folder, 'typed.mts'), program);
  assert.equal(
    run('node', TSC, '--strict', '--noEmit', '--skipDefaultLibCheck', '--module', 'node16', 'typed.mts'),
    '',
  );
}

test("the widget's types compile without React", () =>
  assertCompiles("import 'ulid-wasm/widget'; document.createElement('ulid-range').idPrefix.trim();"));

test("the types keep a user's ID out of an order's, and fit map and Standard Schema", () =>
  assertCompiles(`
    import whole, { idType, ulid } from 'ulid-wasm';
    import { parseTime } from 'ulid-wasm/tools';
    import { type ULID, ulidToUUID } from 'ulid-wasm/ulidx';
    const UserId = idType('user');
    const OrderId = idType('order', { format: 'typeid' });
    const user: \`user_\${string}\` = UserId.create();
    // @ts-expect-error
    const order: ReturnType<typeof OrderId.create> = user;
    // @ts-expect-error
    OrderId.time(user);
    const guarded = (value: unknown) => UserId.is(value) && UserId.toUUID(value);
    const output: NonNullable<(typeof UserId)['~standard']['types']>['output'] = user;
    const ids: ULID[] = ['2026-10-12'].map(parseTime).map(ulid).map(ulidToUUID).concat(whole.ulid());`));

test('an ID whose prefix only starts like another does not pass for it', () =>
  assertCompiles(`
    import { type IdType, idType, type Infer } from 'ulid-wasm';
    const Order = idType('order');
    const OrderItem = idType('order_item');
    type OrderId = Infer<typeof Order>;
    // @ts-expect-error
    const item: OrderId = OrderItem.create();
    // @ts-expect-error
    Order.time(OrderItem.create());
    declare const template: \`order_\${string}\`;
    const fitting: OrderId[] = ['order_01ARZ3NDEKTSV4RRFFQ69G5FAV', template, idType('order_').create()];
    const plain: IdType<\`order_\${string}\`> = Order;
    const totals: Record<OrderId, number> = { order_1: 5, [Order.create()]: 6 };
    const total: number = totals[template] + totals[Order.create()];`));

test('a prng, an index and the options of Standard Schema fit as second arguments', () =>
  assertCompiles(`
    import { idType, uuid7 } from 'ulid-wasm';
    const Order = idType('order');
    const ids: string[] = [uuid7(5, Math.random), Order.create(5, Math.random), ...[1].map(Order.create), ...[1].map(uuid7)];
    Order['~standard'].validate('', { libraryOptions: {} });`));

test('options where a time belongs do not compile', () =>
  assertCompiles(`
    import { generate, idType, ulid, uuid7 } from 'ulid-wasm';
    // @ts-expect-error
    ulid({ lowercase: true });
    // @ts-expect-error
    uuid7({ msecs: 5 });
    // @ts-expect-error
    idType('order').create({ time: 5 });
    generate(5, { lowercase: true, monotonic: false, time: new Date() });`));

test('Infer and safeParse give the type of an ID', () =>
  assertCompiles(`
    import { idType, type Infer } from 'ulid-wasm';
    const Order = idType('order', { lowercase: true });
    const result = Order.safeParse(JSON.parse('0'));
    const id: Infer<typeof Order> | undefined = result.success ? result.data : undefined;
    const code: string | undefined = result.success ? undefined : result.error.code;
    // @ts-expect-error
    const user: Infer<typeof Order> = idType('user').create();`));

test('isValid narrows unknown to a string, and leaves a refused string a string', () =>
  assertCompiles(`
    import { isValid } from 'ulid-wasm';
    const narrowed = (value: unknown) => isValid(value) && value.toLowerCase();
    const refused = (text: string) => isValid(text) || text.trim();`));

test('a TypeScript program for ulid compiles and runs the same with the alias', () => {
  const program = `
    import * as u from 'ulid';
    import { type PRNG, type ULID, ULIDError, ULIDErrorCode, type ULIDFactory, type UUID } from 'ulid';
    const prng: PRNG = () => 0.5;
    const next: ULIDFactory = u.monotonicFactory(prng);
    const ids: ULID[] = [next(1), next(1), u.ulid(2, prng), u.MIN_ULID, u.MAX_ULID];
    const uuid: UUID & \`\${string}-\${string}-\${string}-\${string}-\${string}\` = u.ulidToUUID(ids[0]);
    const ten: 10 = u.TIME_LEN;
    const code: ULIDErrorCode.UUIDInvalid = ULIDErrorCode.UUIDInvalid;
    const error: { code: ULIDErrorCode } = new ULIDError(code, 'no');
    console.log(ids.filter(u.isValid).map(u.decodeTime), u.uuidToULID(uuid), u.encodeTime(u.TIME_MAX, ten), error.code);
    console.log(u.incrementBase32(u.fixULIDBase32('o-Z')));`;
  const files = { 'esm.mts': program, 'common.cts': program };
  const tsc = [TSC, '--strict', '--module', 'node16', ...Object.keys(files)];
  const [theirs, ours] = [join(ROOT, 'node_modules/ulid'), `ulid@file:${TARBALL}`].map((spec) => {
    const { run } = project(scratch(), { ...files, '.npmrc': 'ignore-scripts=true' }, spec);
    // Their own declarations do not pass under node16; ours must.
    run('node', ...tsc, '--skipLibCheck', String(!spec.includes(TARBALL)));
    return run('node', 'esm.mjs') + run('node', 'common.cjs');
  });
  assert.match(ours, /0000000001GGGGGGGGGGGGGGGG/);
  assert.equal(ours, theirs);
});
