"""Run as: match_frames.py GIF PICTURE... For each frame, names the picture that it is most like, if it is close."""
import sys

from PIL import Image, ImageChops, ImageSequence, ImageStat


def distance(frame, name):
    picture = Image.open(name).convert("RGB")
    picture.thumbnail((max(frame.size),) * 2, Image.BOX)
    return max(ImageStat.Stat(ImageChops.difference(frame, picture)).mean)


for frame in ImageSequence.Iterator(Image.open(sys.argv[1])):
    least, name = min((distance(frame.convert("RGB"), name), name) for name in sys.argv[2:])
    print(name if least < 5 else f"nothing is nearer than {least}")
