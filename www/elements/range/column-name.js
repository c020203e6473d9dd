// A column as people write it in SQL: perhaps in quotes, and perhaps behind its table.

const NAME = /"((?:[^"]|"")+)"|`((?:[^`]|``)+)`|\[([^\]]+)\]|([\p{L}\p{M}\p{N}_$]+(?:[ -][\p{L}\p{M}\p{N}_$]+)*)/u;
const QUALIFIED = new RegExp(`^(?:${NAME.source})(?:\\s*\\.\\s*(?:${NAME.source}))*$`, 'u');

/**
 * The names that a text stands for in an engine, and a remark if the visitor may have meant others.
 * @param {string} typed
 * @param {import('ulid-wasm/tools').StorageInfo} storage
 */
export function parseColumn(typed, { engine, foldsNames, dialect }) {
  const text = typed.trim();
  if (!QUALIFIED.test(text)) {
    throw new Error('Write a name such as id, o.order_id or "Order ID". An expression could not use the index.');
  }
  let remark = '';

  /** @param {string} name */
  function unquoted(name) {
    if (/[ -]/.test(name)) {
      remark = `${name} is taken as one name, exactly as you wrote it.`;
      return name;
    }
    const folded = foldsNames ? name.replace(/[A-Z]/g, (capital) => capital.toLowerCase()) : name;
    if (folded !== name) remark = `${engine} reads ${name} as ${folded}. To keep the capitals, write "${name}".`;
    return folded;
  }

  const names = [...text.matchAll(new RegExp(NAME, 'gu'))].map(
    ([, quoted, ticked, bracketed, bare]) =>
      quoted?.replaceAll('""', '"') ?? ticked?.replaceAll('``', '`') ?? bracketed ?? unquoted(bare),
  );
  // In MongoDB, a dot leads into a document.
  const column = dialect === 'mongodb' ? names.splice(0).join('.') : names.pop();
  return { column, table: names, remark };
}
