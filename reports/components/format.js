// How numbers are written. A missing one is a dash.

const written = (options) => {
	const { format } = new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options });
	return (value) => (value == null ? '–' : format(value).replace('-', '−'));
};
const places = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const count = written(places(0));
export const percent = written({ style: 'percent' });
export const dollars = (value) =>
	written({ style: 'currency', currency: 'USD', maximumFractionDigits: value < 0.1 ? 4 : 2 })(value);

// A figure is padded only as far as the `decimals` that rounding for privacy has left it.
export const three = (value, decimals) =>
	written({ minimumFractionDigits: Math.min(decimals ?? 0, 3), maximumFractionDigits: 3 })(value);
export const finePercent = written({ style: 'percent', maximumFractionDigits: 1 });
// A p-value is published as an upper bound.
export const pValue = (value) => (value == null ? '–' : value === 1 ? '> 0.05' : `≤ ${three(value)}`);
export const text = (value) => value ?? '–';

export const FORMATS = { count, three, percent, finePercent, dollars, pValue, text };
