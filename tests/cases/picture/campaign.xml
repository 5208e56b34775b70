<?xml version="1.0" encoding="UTF-8"?>
<!-- The picture's quarters are red, green, blue and yellow, in the order of reading. -->
<campaign format="1" name="Quarters" start="1813-05-01" seed="picture">
  <map columns="6" rows="4">
    <picture file="quarters.png">
      <pin place="A1" x="5" y="5"/>
      <pin place="F4" x="55" y="35"/>
    </picture>
  </map>
  <side name="French"/>
  <side name="Prussian"/>
</campaign>
