"""The PyScript module and its thin adapters to the page. Internal: any name here may change."""
