-- A wrk script. Arguments: a label, a route, and perhaps a TSV file with the names of its columns.
-- Each line of the file is one request. They are sent in turn, round and round.

local function encode(text)
  return (text:gsub("[^%w]", function(byte) return string.format("%%%02X", byte:byte()) end))
end

local first
function setup(thread)
  first = first or thread
end

function init(args)
  label, wrk.path = args[1], args[2]
  if not args[3] then
    return -- With no request function, wrk repeats one request, as fast as it can.
  end
  local requests, turn = {}, 0
  for line in io.lines(args[3]) do
    local query = {}
    for cell in line:gmatch("[^\t]+") do
      local name = args[4 + #query]
      if name then query[#query + 1] = name .. "=" .. encode(cell) end
    end
    requests[#requests + 1] = wrk.format("GET", wrk.path .. "?" .. table.concat(query, "&"))
  end
  request = function()
    turn = turn % #requests + 1
    return requests[turn]
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format("result\t%s\t%.0f\t%.2f\t%.2f\t%d\t%d", first:get("label"),
    summary.requests / summary.duration * 1e6, latency:percentile(50) / 1000, latency:percentile(99) / 1000,
    summary.requests, errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
