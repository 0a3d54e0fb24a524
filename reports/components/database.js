// DuckDB in the reader's browser, holding the tables that were exported beside the pages.
// Version 1.28 of duckdb-wasm is the last with Parquet built in; later ones download it.
import { base } from '$app/paths';

let connection;

async function download(path, options) {
	const response = await fetch(`${base}/${path}`, options);
	if (!response.ok) throw new Error(`The report is incomplete: ${path} is missing.`);
	return response;
}

async function startEngine() {
	const [duckdb, worker, compressed] = await Promise.all([
		import('@duckdb/duckdb-wasm'),
		import('@duckdb/duckdb-wasm/dist/duckdb-browser-eh.worker.js?worker'),
		download('duckdb.bin')
	]);
	const wasm = new Response(compressed.body.pipeThrough(new DecompressionStream('gzip')), {
		headers: { 'content-type': 'application/wasm' }
	});
	const engine = new duckdb.AsyncDuckDB(new duckdb.VoidLogger(), new worker.default());
	await engine.instantiate(URL.createObjectURL(await wasm.blob()));
	await engine.open({ query: { castBigIntToDouble: true, castDecimalToDouble: true } });
	return engine;
}

async function downloadTables() {
	const manifest = await (await download('data/manifest.json', { cache: 'no-store' })).json();
	return Promise.all(
		manifest.tables.map(async (name) => {
			const file = await download(`data/${manifest.folder}/${name}.parquet`);
			return [name, new Uint8Array(await file.arrayBuffer())];
		})
	);
}

async function connect() {
	const [engine, tables] = await Promise.all([startEngine(), downloadTables()]);
	const opened = await engine.connect();
	await opened.query('create schema report');
	for (const [name, bytes] of tables) {
		await engine.registerFileBuffer(`${name}.parquet`, bytes);
		await opened.query(`create table report.${name} as from '${name}.parquet'`);
	}
	return opened;
}

export async function query(sql) {
	connection ??= connect();
	const table = await (await connection).query(sql);
	return table.toArray().map((row) => row.toJSON());
}
