// How numbers are written. A missing one is a dash.

const written = (options) => {
	const { format } = new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options });
	return (value) => (value == null ? '–' : format(value).replace('-', '−'));
};
const places = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const count = written(places(0));
export const two = written(places(2));
export const three = written(places(3));
export const percent = written({ style: 'percent' });
export const finePercent = written({ style: 'percent', ...places(1) });
export const dollars = written({ style: 'currency', currency: 'USD' });
export const pValue = (value) => (value != null && value < 0.001 ? '< 0.001' : three(value));
export const text = (value) => value ?? '–';

export const FORMATS = { count, two, three, percent, finePercent, dollars, pValue, text };

/** A verdict's sentence as its finding, and the figures after the colon. */
export function splitSentence(sentence) {
	const [finding] = sentence.split(': ');
	return [finding, sentence.slice(finding.length)];
}
