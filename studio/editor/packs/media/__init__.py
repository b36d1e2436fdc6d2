"""Pictures and clips in the editor: bringing them in, trimming them and listening to them."""
