// Merged into Evidence's own configuration, inside the working copy that Evidence makes of its app.
import { rmSync } from 'node:fs';

// Evidence's authoring pages and their endpoints would add 5 MB that no reader can use.
for (const route of ['api', 'explore', 'settings', 'fix-tprotocol-service-worker.js']) {
	rmSync(`src/pages/${route}`, { recursive: true, force: true });
}

export default {
	kit: {
		// Relative links let the site live under any path of any static host.
		paths: { relative: true },
		// Evidence's client wants a DuckDB that downloads its Parquet reader from the internet.
		alias: { '@evidence-dev/universal-sql/client-duckdb': 'src/components/database.js' }
	}
};
