// What the reader has selected lives in the address, so that a link shows what its sender saw.
import { goto } from '$app/navigation';

const named = (rows, key, name) => rows.find((row) => row[key] === name) ?? rows[0];

/** A name that the tables do not hold gives way to the first one that they do. */
export function resolveSelection(tables, parameters) {
	const study = named(tables.studies, 'study', parameters.get('study'));
	const ofStudy = (rows) => rows.filter((row) => row.study === study.study);
	const outcomes = ofStudy(tables.outcomes);
	const arms = ofStudy(tables.arms);
	return {
		studies: tables.studies,
		outcomes,
		arms,
		study,
		outcome: named(outcomes, 'outcome', parameters.get('outcome')),
		arm: named(arms, 'arm', parameters.get('arm'))
	};
}

const literal = (text) => (text === undefined ? 'null' : `'${text.replaceAll("'", "''")}'`);

/** The only way by which a name enters a page's SQL. */
export function asInputs({ study, outcome, arm }) {
	return { study: literal(study.study), outcome: literal(outcome?.outcome), arm: literal(arm?.arm) };
}

// The address changes only once a selection has loaded, and a quick second one must keep the first.
let underWay;

export async function select(key, name) {
	const address = new URL(underWay ?? location.href);
	address.searchParams.set(key, name);
	underWay = address;
	await goto(address, { keepFocus: true, noScroll: true, replaceState: true });
	if (underWay === address) underWay = undefined;
}
