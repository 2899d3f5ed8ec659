def pytest_collection_modifyitems(items):
    """The outages mostly wait, so they begin first, and the other tests run meanwhile."""
    items.sort(key=lambda item: item.path.name != "test_outages.py")
