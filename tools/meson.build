describe_formats = executable('describe-formats', 'describe-formats.c', dependencies: io)
