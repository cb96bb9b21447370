# Each side rolls once, and acts together.
name: Side initiative
turn:
  initiative: { by: side }
