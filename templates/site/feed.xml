<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en-GB">
<id>{{id}}</id>
<title>{{campaign.name}}</title>
<updated>{{updated}}</updated>
<author><name>The umpire</name></author>
<link rel="self" href="{{address}}feed.xml"/>
<link rel="alternate" href="{{address}}index.html"/>
{{#entries}}
<entry>
<id>{{id}}</id>
<title>{{title}}</title>
<updated>{{updated}}</updated>
<link rel="alternate" href="{{url}}"/>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
<p><img src="{{map.file}}" alt="{{map.alt}}"/></p>
{{#summary}}
<p>{{.}}</p>
{{/summary}}
</div></content>
</entry>
{{/entries}}
</feed>
