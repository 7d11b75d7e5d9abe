"""Every request that the pages can make, over a line that fails it.

`stops` finds the requests and a moment at which each is made, `line` is the network, and `replay`
makes one in a browser.
"""
