"""The files of src/, by subject. Each module gives its templates what the plan holds."""
