"""One reader for each kind of file. Each gives sheets of cells, and judges none of them."""
