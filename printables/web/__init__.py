"""The local web page: form, job, response."""
