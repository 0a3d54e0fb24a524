// Replaces Evidence's loader, which bakes query results into the pages when they are compiled.
// Here each page is an empty shell, and every number is read when it opens.
import { query } from '$lib/database.js';
import { asInputs, resolveSelection } from '$lib/selection.js';

export const ssr = false;
export const prerender = true;
export const trailingSlash = 'always';

export async function load({ url }) {
	const selection = resolveSelection(
		{
			studies: await query('from report.rpt_studies order by position'),
			outcomes: await query('from report.rpt_outcomes order by position'),
			arms: await query('from report.rpt_arms where is_simulation order by position')
		},
		url.searchParams
	);
	return {
		...selection,
		inputs: asInputs(selection),
		// The rest is what Evidence's compiled pages expect of a loader.
		__db: { query },
		data: {},
		customFormattingSettings: {},
		evidencemeta: { queries: [] }
	};
}
