"""Plain words. English is here; what a game's words mean is in words.yaml.

text --spelling--> words --scan--> items --topic--> a question --grammar--> claims --cast, settle--> facts
"""
