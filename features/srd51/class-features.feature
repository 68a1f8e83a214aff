Feature: Sneak Attack and other features
  Source: Classes > Rogue > Sneak Attack

  Rule: Sneak Attack
    Source: Classes > Rogue > Sneak Attack
    Also called: sneak, sneak damage, sneak attack dice, backstab, rogue damage, SA, precision damage
    In brief: Once per turn, finesse or ranged weapon. Needs Advantage, or no Disadvantage and an ally (not
      incapacitated) within 5 feet of the target. 1d6 per two rogue levels, rounded up.

    Once per turn, a rogue can add Sneak Attack damage to one creature that it hits with a finesse or ranged weapon. One
    of these must hold:

    - The attack roll has Advantage.
    - Another enemy of the target, such as your ally, is within 5 feet of the target and is not incapacitated, and the
      roll does not have Disadvantage.

    The damage is 1d6 at rogue level 1, and one more d6 at every odd level, up to 10d6 at level 19. A critical hit rolls
    these dice twice. The text gives the damage no type of its own.

    The limit is per turn and not per round, so a hit on someone else's turn, such as an opportunity attack, can deal it
    again. You need not be hidden. If Advantage and Disadvantage cancel, the roll has neither, so only the second way is
    open.

    Scenario: Can I Sneak Attack with an opportunity attack?
      Answer: Yes. Sneak Attack works once a turn, on anyone's turn, so an opportunity attack can deal it if the usual
      conditions are met.

      Given the attack is an opportunity attack
      And the attacker has Sneak Attack
      And something else gives Advantage
      When I attack
      Then a hit can be a Sneak Attack

  @entry:sneak-attack
  Rule: Sneak Attack needs Advantage, or an ally beside the target
    If nobody has said where the rogue's allies stand, the answer asks. It does not count earlier hits in the turn.

    @clause:sneak.advantage @group:sneak-openings
    Scenario: Advantage allows a Sneak Attack
      Given the attacker has Sneak Attack
      And it is allowed
      And the weapon is a finesse or ranged weapon
      And Advantage
      Then a hit can be a Sneak Attack
      And note: Once per turn.

    @clause:sneak.ally @group:sneak-openings
    Scenario: An ally beside the target allows a Sneak Attack
      Given the attacker has Sneak Attack
      And it is allowed
      And the weapon is a finesse or ranged weapon
      And an ally is next to the target
      And neither Advantage nor Disadvantage
      Then a hit can be a Sneak Attack
      And note: Once per turn. The ally must not be incapacitated.

    @clause:sneak.low-roll
    Scenario: A roll that misses is no Sneak Attack
      Given the roll is given
      And the base AC is given
      And the attack misses
      Then "sneak-openings" is set aside

    @clause:sneak.sure-miss
    Scenario: An automatic miss is no Sneak Attack
      Given "sure-misses" applies
      Then "sneak-openings" is set aside

    @clause:sneak.none @for:attack
    Scenario: Sneak Attack needs the right weapon, and Advantage or an ally beside the target
      Given the attacker has Sneak Attack
      But a hit cannot be a Sneak Attack
      Then the verdict says: no Sneak Attack
      And note: It needs a hit with a finesse or ranged weapon, and either Advantage or else an ally beside the target and no Disadvantage.

    Scenario Outline: A rogue attacks
      Given a melee attack and the attacker has Sneak Attack
      And <situation>
      When I attack
      Then a hit <can> be a Sneak Attack
      And "sneak.none" <refusal>

      Examples:
        | situation                                                             | can    | refusal        |
        | an ally is not next to the target                                     | cannot | applies        |
        | a prone target                                                        | can    | does not apply |
        | a prone target and an unarmed strike                                  | cannot | applies        |
        | a prone target and a heavy weapon                                     | cannot | applies        |
        | a prone target and behind total cover                                 | cannot | applies        |
        | an ally is next to the target                                         | can    | does not apply |
        | an ally is next to the target and behind total cover                  | cannot | applies        |
        | an ally is next to the target and a spell attack                      | cannot | applies        |
        | an ally is next to the target and a prone attacker                    | cannot | applies        |
        | an ally is next to the target and a prone attacker and a prone target | can    | does not apply |

    Scenario Outline: It takes a hit
      Given a ranged attack 30 feet away
      And the attacker is a rogue
      And something else gives Advantage
      And <situation>
      When I attack
      Then a hit <can> be a Sneak Attack

      Examples:
        | situation                                                     | can    |
        | the roll is 18 and the base AC is 18                          | can    |
        | the roll is 17 and the base AC is 18                          | cannot |
        | the roll is 5                                                 | can    |
        | the base AC is 18                                             | can    |
        | a natural 2                                                   | can    |
        | a natural 1                                                   | cannot |
        | the target is somewhere else                                  | cannot |
        | the fight is underwater and the target is beyond normal range | cannot |

    Scenario: A heavy crossbow is still a ranged weapon
      Given a ranged attack 30 feet away
      And a heavy weapon
      And the Dexterity score is 16
      And the attacker is a rogue
      And something else gives Advantage
      When I attack
      Then a hit can be a Sneak Attack

    Scenario: Friends are fighting the target, but perhaps from further off
      Given the attacker is a rogue
      And the shot is into someone else's melee
      And the target is 30 feet away
      When I attack
      Then the answer depends on whether an ally is next to the target

    Scenario Outline: Friends are about, but perhaps not close enough
      When I ask "attack --sneak-attack <flags>"
      Then the answer depends on whether an ally is next to the target

      Examples:
        | flags              |
        | --melee --flanking |
        | --melee --allies 1 |

    Scenario Outline: Anyone else attacks
      Given a melee attack and <situation>
      When I attack
      Then a hit cannot be a Sneak Attack
      And "sneak.none" does not apply

      Examples:
        | situation                     |
        | a prone target                |
        | an ally is next to the target |

    Scenario Outline: Do I need to be hidden to Sneak Attack?
      Answer: No. Sneak Attack does not need you to be hidden. Any Advantage will do, and so will an ally within 5 feet
        of the target if you have no Disadvantage.

      Given the attacker has Sneak Attack
      And a melee attack
      And the attacker is not hidden
      And <situation>
      When I attack
      Then a hit can be a Sneak Attack

      Examples:
        | situation                     |
        | a prone target                |
        | an ally is next to the target |

    Scenario: Can I Sneak Attack with Disadvantage?
      Answer: No. You cannot Sneak Attack on a roll that has Disadvantage, even with an ally beside the target.

      Given the attacker has Sneak Attack
      And a melee attack
      And the attacker is poisoned
      And an ally is next to the target
      When I attack
      Then a hit cannot be a Sneak Attack

    Scenario Outline: Can I Sneak Attack when Advantage and Disadvantage cancel?
      Answer: Yes. When Advantage and Disadvantage cancel, the roll has neither, so you can Sneak Attack only with an
        ally within 5 feet of the target.

      Given the attacker has Sneak Attack
      And a melee attack
      And a poisoned attacker and a prone target
      And an ally <is> next to the target
      When I attack
      Then a hit <can> be a Sneak Attack

      Examples:
        | is     | can    |
        | is     | can    |
        | is not | cannot |

    Scenario: Can I Sneak Attack with a spell attack?
      Answer: No. Sneak Attack needs a finesse or ranged weapon, which a spell is not.

      Given the attacker has Sneak Attack
      And a spell attack 30 feet away
      And something else gives Advantage
      When I attack
      Then a hit cannot be a Sneak Attack

    Scenario: Can I Sneak Attack with an unarmed strike?
      Answer: No. Sneak Attack needs a finesse or ranged weapon, which a fist is not.

      Given the attacker has Sneak Attack
      And an unarmed strike
      And something else gives Advantage
      When I attack
      Then a hit cannot be a Sneak Attack

    Scenario: Can I Sneak Attack twice in one turn?
      Answer: No. Sneak Attack works once per turn, however many attacks hit. You can deal it again on another
        creature's turn.

      Given the attacker has Sneak Attack
      And a melee attack
      And something else gives Advantage
      When I attack
      Then "sneak.advantage" says "Once per turn"

  Rule: Archery
    Source: Classes > Fighter > Fighting Style > Archery
    Also called: Archery fighting style, archery style, archery bonus, archer's bonus, +2 with bows

    The Archery fighting style gives +2 to hit with ranged weapons: bows, crossbows, slings, darts, blowguns and nets.
    It adds nothing to damage.

    A thrown dagger, handaxe or javelin is a melee weapon, and a spell is no weapon at all, so neither gets the bonus.

    Fighters and rangers can choose the style. Nobody can take it twice.

  @entry:archery
  Rule: Archery helps ranged weapons
    Source: Classes > Fighter > Fighting Style > Archery

    @clause:archery.bonus
    Scenario: Archery gives +2 to hit with a ranged weapon
      Given the attacker has Archery
      And a ranged attack
      But not a spell attack
      And not a thrown melee weapon
      Then +2 to hit

    Scenario Outline: What Archery helps
      Given the attacker has Archery and <attack> 10 feet away
      When I attack
      Then the attack modifier is <bonus>

      Examples:
        | attack                             | bonus |
        | a ranged attack                    | 2     |
        | a melee attack                     | 0     |
        | a ranged attack and a spell attack | 0     |
        | a thrown melee weapon              | 0     |

    Scenario: Does Archery work with a thrown dagger?
      Answer: No. Archery is only for ranged weapons, and a dagger is a melee weapon even when it is thrown.

      Given the attacker has Archery
      And a thrown melee weapon 20 feet away
      When I attack
      Then the attack modifier is 0

    Scenario: Does Archery add to spell attacks?
      Answer: No. Archery is only for ranged weapons, and adds nothing to a spell attack.

      Given the attacker has Archery
      And a ranged attack 60 feet away
      And a spell attack
      When I attack
      Then the attack modifier is 0

  Rule: Grappler
    Source: Feats > Grappler
    Also called: Grappler feat, pin, pinning, pinned, wrestler

    The Grappler feat needs a Strength of 13 or more.

    - Your attack rolls have Advantage against a creature that you hold in a grapple. Your allies gain nothing from
      this.
    - As an action, you can try to pin a creature that you hold, with a second grapple check. If you win, both of you
      are restrained for as long as the grapple lasts.

  @entry:grappler
  Rule: The Grappler feat helps against whoever the attacker holds
    Source: Feats > Grappler

    @clause:grappler.advantage @for:attack
    Scenario: A Grappler has Advantage against the creature that it holds
      Given the attacker has Grappler
      And the target is grappled
      And the attacker is the one who holds the target
      Then Advantage

    Scenario Outline: Whose grip it is
      Given a melee attack
      And the attacker <has> Grappler
      And <grip>
      When I attack
      Then the roll <result>

      Examples:
        | has           | grip                                                                   | result        |
        | has           | a grappled target and the attacker is the one who holds the target     | has Advantage |
        | has           | a grappled target and the attacker is not the one who holds the target | is normal     |
        | has           | the attacker is the one who holds the target                           | has Advantage |
        | has           | the target is not grappled                                             | is normal     |
        | does not have | a grappled target and the attacker is the one who holds the target     | is normal     |

    Scenario Outline: Do I have Advantage against a creature that I am grappling?
      Answer: No. Grappling a creature gives you no Advantage against it, unless you have the Grappler feat.

      Given a melee attack
      And the attacker is the one who holds the target
      And the attacker <has> Grappler
      When I attack
      Then the roll <result>

      Examples:
        | has           | result        |
        | does not have | is normal     |
        | has           | has Advantage |
