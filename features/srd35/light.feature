@for:attack
Feature: Light and senses
  Source: Exploration > Vision and Light

  Rule: Light and Darkness
    Source: Exploration > Vision and Light
    Also called: darkness, dark, dim light, shadowy illumination, shadowy light, bright light, illumination, vision and
    light
    In brief: Shadowy light: 20% miss chance. Darkness: as blinded, so a 50% miss chance, -2 AC and no Dexterity bonus.
    Darkvision ignores both.

    - In bright light, everyone sees clearly.
    - In shadowy light, a creature has concealment, for a 20% miss chance, and may try to hide.
    - In darkness, whoever lacks darkvision is as good as blinded. Its attacks have a 50% miss chance. It is at -2 AC
      with no Dexterity bonus, moves at half speed, and is at -4 on Search and most Strength and Dexterity skills.

    A torch or an everburning torch lights 20 feet brightly, a common lamp 15, and a hooded lantern or a sunrod 30. A
    bullseye lantern lights a cone of 60 feet. Each is shadowy out to twice as far. A candle is only shadowy, to 5 feet.

    @clause:light.dim @group:concealment @group:dimly-seen @group:unlit
    Scenario: Shadowy light gives concealment
      Given shadowy light
      Then the miss chance +20

    @clause:light.dark @group:concealment @group:not-seen @group:unlit
    Scenario: A target in darkness has total concealment
      Given darkness or only the target is in darkness
      Then the miss chance +50

    @clause:light.dark-target @group:sightless
    Scenario: In darkness, a target with no darkvision is as good as blinded
      Given darkness or only the attacker is in darkness
      But the target is not blinded
      Then AC -2
      And the target is denied its Dexterity bonus
      And the verdict says: its AC is unchanged if it has darkvision

    Scenario Outline: With ordinary eyes on both sides
      Given <light>
      When I attack
      Then the miss chance is <chance>
      And the AC modifier is <change>
      And the target <result> its Dexterity bonus

      Examples:
        | light                              | chance | change | result    |
        | bright light                       | 0      | 0      | keeps     |
        | shadowy light                      | 20     | 0      | keeps     |
        | darkness                           | 50     | -2     | is denied |
        | darkness and the target is blinded | 50     | -2     | is denied |
        | only the target is in darkness     | 50     | 0      | keeps     |
        | only the attacker is in darkness   | 0      | -2     | is denied |

    Scenario: The answer warns that the target may see in the dark
      Given darkness
      When I attack
      Then the verdict includes "if it has darkvision"

  Rule: Darkvision
    Source: Special Abilities > Darkvision; Exploration > Vision and Light
    Also called: dark vision, infravision

    Darkvision sees with no light at all, in black and white. For dwarves and half-orcs it reaches 60 feet, and we take
    that as its range. Within it, shadows and darkness give no concealment, and nobody can hide without cover or
    invisibility.

    Light does not spoil it. It shows nothing that ordinary sight would miss in daylight, such as the invisible.

    @clause:darkvision.range
    Scenario: Darkvision reaches 60 feet
      Given the distance is given
      And the target is beyond 60 feet
      Then the two are too far apart for darkvision

    @clause:darkvision.attacker
    Scenario: Darkvision sees through shadows and darkness
      Given the attacker has darkvision
      But the two are not too far apart for darkvision
      Then "unlit" is set aside

    @clause:darkvision.target
    Scenario: A target with darkvision is not blinded by the dark
      Given the target has darkvision
      But the two are not too far apart for darkvision
      Then "light.dark-target" is set aside

    Scenario Outline: Two dwarves in a mine
      Given darkness
      And the attacker has darkvision
      And the target has darkvision
      And <where>
      When I attack
      Then the miss chance is <chance>
      And the AC modifier is <change>

      Examples:
        | where                      | chance | change |
        | a ranged attack            | 0      | 0      |
        | the target is 60 feet away | 0      | 0      |
        | the target is 61 feet away | 50     | -2     |

    Scenario: Does darkvision remove the miss chance for poor light?
      Answer: Yes, within its range. Shadows and darkness give no concealment against darkvision.

      Given shadowy light
      And the attacker has darkvision
      When I attack
      Then the miss chance is 0

    Scenario: Does darkvision help against fog or invisibility?
      Answer: No. It only does away with the need for light.

      Given the target is invisible
      And the attacker has darkvision
      When I attack
      Then the miss chance is 50

  Rule: Low-Light Vision
    Source: Special Abilities > Low-Light Vision; Exploration > Vision and Light
    Also called: lowlight vision, elven sight

    Elves, gnomes and half-elves see twice as far by any light, and in color. For them, double both its bright radius
    and its shadowy one. Outdoors, moonlight is as good as day. With no light at all, they are as blind as anyone.

    @clause:low-light
    Scenario: Low-light vision doubles the reach of bright light
      Given the attacker has low-light vision
      And the target is within twice the light's bright radius
      Then "light.dim" is set aside

    Scenario Outline: At the edge of the torchlight
      Given shadowy light
      And the attacker <eyes> low-light vision
      And the target <where> within twice the light's bright radius
      When I attack
      Then the miss chance is <chance>

      Examples:
        | eyes          | where  | chance |
        | has           | is     | 0      |
        | has           | is not | 20     |
        | does not have | is     | 20     |

    Scenario: Does low-light vision work in total darkness?
      Answer: No. It needs some light, so the miss chance is still 50%.

      Given darkness
      And the attacker has low-light vision
      When I attack
      Then the miss chance is 50

  Rule: Blindsight
    Source: Special Abilities > Blindsight and Blindsense
    Also called: blindsense

    A creature with blindsight does without its eyes, out to a range of its own. Invisibility, darkness and other
    concealment mean nothing to it, and nor does being blinded. It cannot read or tell colors, or sense what is
    ethereal. If it works by hearing, deafness stops it.

    Blindsense is weaker. It finds a creature's square, but all miss chances remain, and it has no Dexterity bonus
    against what it cannot see.

    @clause:blindsight.attacker
    Scenario: Blindsight ignores all concealment
      Given the attacker has blindsight
      Then "concealment" is set aside

    @clause:blindsight.target
    Scenario: A target with blindsight needs no eyes
      Given the target has blindsight
      Then "invisible-edge", "unseen.hidden" and "sightless" are set aside

    Scenario Outline: Neither needs to see
      Given the attacker has blindsight
      And the target has blindsight
      And <scene>
      When I attack
      Then the miss chance is 0
      And the attack modifier is 0
      And the target keeps its Dexterity bonus

      Examples:
        | scene                                                 |
        | darkness                                              |
        | the attacker is invisible and the target is invisible |
        | the attacker is hidden                                |
