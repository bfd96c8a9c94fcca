# Reads English's messages and converted lessons, and then another language's, which take their places.
# With output=ids it prints their ids. With output=texts it prints their texts in the same order, between form feeds.

function begin(name) {
  id = name
  if (!(id in texts)) order[++count] = id
  texts[id] = ""
}

{ sub(/\r$/, "") }

FILENAME !~ /\.ftl$/ {
  if (FNR == 1) {
    depth = split(FILENAME, path, "/")
    begin("lessons/" path[depth])
  }
  texts[id] = texts[id] (FNR == 1 ? "" : "\n") $0
  next
}

/^#/ || /^ *$/ { next }

# Fluent needs no more than one space of indentation, and none inside a value's braces.
{
  line = $0
  gsub(/\{ \$/, "{$", line)
  gsub(/ \}/, "}", line)
}

/^[A-Za-z]/ {
  begin(substr($0, 1, match($0, /[ =]/) - 1))
  sub(/^[^=]*= */, "", line)
  texts[id] = line
  next
}

{
  sub(/^ */, " ", line)
  texts[id] = texts[id] "\n" line
}

END {
  for (i = 1; i <= count; i++) {
    if (output == "ids") printf "%s ", order[i]
    else printf "%s\f", texts[order[i]]
  }
}
