def ends_in(water, flows_into):
    if water not in flows_into:
        return water
    return ends_in(flows_into[water], flows_into)
