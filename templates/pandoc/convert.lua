-- Converts many Markdown pages in one run of Pandoc (2.17 or 3), since starting it costs ten times what a page does.
-- Each page on standard input is a line naming its format, its Markdown, and a zero byte; each result ends likewise.

local markdown = 'commonmark+pipe_tables+strikeout+smart+gfm_auto_identifiers'

local function scheme_of(address)
  local scheme = address:gsub('[%c%s]', ''):match('^([^/?#]*):')
  return scheme and scheme:lower()
end

local function is_local(address)
  return not scheme_of(address) and not address:gsub('[%c%s]', ''):match('^[/\\]')
end

local safe = {
  RawBlock = function() return {} end,
  RawInline = function() return {} end,
  Link = function(link)
    local scheme = scheme_of(link.target)
    if not (is_local(link.target) or scheme == 'http' or scheme == 'https' or scheme == 'mailto') then
      return link.content
    end
  end,
  Image = function(image)
    if not is_local(image.src) then
      return image.caption
    end
  end,
}

-- Walking a page costs as much as reading it. It needs no guarding if it has no tag, and every address is a plain path.
local function is_surely_safe(text)
  return not text:find('<', 1, true) and not text:find(']:', 1, true)
    and not text:gsub('%]%([%w.][%w./_-]*%)', ''):find('](', 1, true)
end

local function html(text) return pandoc.RawBlock('html', text) end

-- A picture on its own is a figure that opens at full size. Its title, if it has one, is the caption.
local function figure(paragraph)
  local image = paragraph.content[1]
  if #paragraph.content ~= 1 or image.t ~= 'Image' then return nil end
  local caption = image.title
  image.title = ''
  local blocks = { html('<figure>'), pandoc.Plain { pandoc.Link({ image }, image.src) } }
  if caption ~= '' then
    table.insert(blocks, html('<figcaption>'))
    table.insert(blocks, pandoc.Plain { pandoc.Str(caption) })
    table.insert(blocks, html('</figcaption>'))
  end
  table.insert(blocks, html('</figure>'))
  return blocks
end

local function styled(element, style)
  element.attributes.style = style
  return element
end

-- Away from the site, a link to one of its files would lead nowhere.
local function outward_only(link)
  if is_local(link.target) then return link.content end
end

local function to_be_placed(image)
  image.src = 'cid:' .. image.src
  return image
end

-- A blog has a style sheet of its own, which knows nothing of these pages.
local function blog_picture(paragraph)
  local image = paragraph.content[1]
  if #paragraph.content ~= 1 or image.t ~= 'Image' then return nil end
  local caption = image.title
  image.title = ''
  local blocks = { html('<div style="margin:1.2em 0;text-align:center">'), pandoc.Plain { image } }
  if caption ~= '' then
    table.insert(blocks, pandoc.Para { pandoc.Emph { pandoc.Str(caption) } })
  end
  table.insert(blocks, html('</div>'))
  return blocks
end

-- Only a table can give these tags, since raw HTML is dropped and text is escaped.
local function scrolling_tables(text)
  return (text:gsub('<table[ >]', '<div class="table">\n%0'):gsub('</table>', '%0\n</div>'))
end

local function blog_tables(text)
  local cell = 'padding:0.2em 0.5em;border-bottom:1px solid #ccc;text-align:'
  return (text:gsub('<colgroup>.-</colgroup>\n', '')
    :gsub('<table[^>]*>', '<table style="width:100%%;border-collapse:collapse">')
    :gsub('<(t[dh])>', '<%1 style="text-align: left;">')
    :gsub('<(t[dh]) style="text%-align: ', '<%1 style="' .. cell))
end

-- The link that opens a dispatch's reply, if the paragraph begins with it. It is known from any link in the umpire's
-- notes by its subject, which is that of orders_subject in pipeline/reports/dispatch/order_form.cpp.
local function reply_link(paragraph)
  local link = paragraph.content[1]
  local is_link = link and link.t == 'Link'
  if is_link and link.target:match('^mailto:[^?]*%?subject=[^&]*%%3A%%20orders%%20for%%20day%%20%d') then
    return link
  end
end

local formats = {
  blog = {
    writer = 'html',
    filter = {
      Link = outward_only,
      Image = function(image) return styled(to_be_placed(image), 'max-width:100%;height:auto') end,
      Para = blog_picture,
      Header = function(header)
        header.identifier = ''
        return header
      end,
    },
    finish = blog_tables,
  },
  markdown = {
    writer = 'gfm',
    filter = { Link = outward_only, Image = to_be_placed },
  },
  page = {
    writer = 'html',
    sections = true,
    only_if = '!%[',
    filter = { Para = figure },
    finish = scrolling_tables,
  },
  mail = {
    writer = 'html',
    filter = {
      Image = function(image)
        image.src = 'cid:' .. image.src
        return styled(image, 'max-width:100%;height:auto')
      end,
      Para = function(paragraph)
        local link = reply_link(paragraph)
        if not link then return nil end
        paragraph.content[1] =
          styled(link, 'display:inline-block;padding:12px 16px;background:#8a2b1e;color:#fff;text-decoration:none')
        return paragraph
      end,
      Header = function(header)
        header.identifier = ''
        return styled(header, 'font-size:' .. ({ 24, 19, 16, 16, 16, 16 })[header.level] .. 'px;margin:1.2em 0 0.4em')
      end,
      -- Not <pre>, which some mail programs will not let a player edit, or run together when he quotes it.
      CodeBlock = function(block)
        local lines = {}
        for line in block.text:gmatch('[^\n]+') do table.insert(lines, pandoc.Div(pandoc.Plain { pandoc.Str(line) })) end
        return styled(pandoc.Div(lines), 'font-family:monospace;padding:12px;border:1px solid #b9a77c')
      end,
    },
  },
  text = {
    writer = 'plain',
    filter = {
      Image = function() return {} end,
      -- Plain text has no links, and an ordinary reply quotes the form.
      Para = function(paragraph) return reply_link(paragraph) and {} end,
      Header = function(header)
        return pandoc.Para { pandoc.Str(pandoc.text.upper(pandoc.utils.stringify(header))) }
      end,
      -- Without the indent, so that an order form can be sent back as it is.
      CodeBlock = function(block)
        local lines = {}
        for line in block.text:gmatch('[^\n]+') do table.insert(lines, { pandoc.Str(line) }) end
        return pandoc.LineBlock(lines)
      end,
    },
  },
}

function Pandoc(nothing)
  for name, text in io.read('a'):gmatch('(%a+)\n([^\0]*)\0') do
    local format = formats[name]
    local page = pandoc.read(text, markdown)
    if not is_surely_safe(text) then page = page:walk(safe) end
    if text:find(format.only_if or '') then page = page:walk(format.filter) end
    local written = pandoc.write(page, format.writer, { wrap_text = 'wrap-none', section_divs = format.sections })
    io.write(format.finish and format.finish(written) or written, '\0')
  end
  io.flush()
  return nothing
end
