"""What could be said about one turn. Each remark comes from a change, so none is made twice."""
