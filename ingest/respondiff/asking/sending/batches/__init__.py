"""The Batch API of OpenAI: half the price, for replies within a day."""
